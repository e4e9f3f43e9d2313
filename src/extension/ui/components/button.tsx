import type { LucideIcon } from 'lucide-preact';
import type { ComponentProps, VNode } from 'preact';

type Props = Omit<ComponentProps<'button'>, 'icon'> & {
  icon?: LucideIcon;
  /** Draws the icon alone. The text still names the button, and is its tooltip. */
  isIconOnly?: boolean;
  children: string;
};

export function Button({ icon: Icon, isIconOnly, children, ...rest }: Props): VNode {
  return (
    <button type="button" title={isIconOnly ? children : undefined} {...rest}>
      {Icon && <Icon size={14} aria-hidden="true" />}
      <span class={isIconOnly ? 'visually-hidden' : 'button-text'}>{children}</span>
    </button>
  );
}
