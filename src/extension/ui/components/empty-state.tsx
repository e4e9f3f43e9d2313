import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';

interface Props {
  icon: LucideIcon;
  title: string;
  text: string;
  tone?: 'pass' | 'cantTell' | 'busy';
  children?: ComponentChildren;
}

export function EmptyState({ icon: Icon, title, text, tone = undefined, children }: Props): VNode {
  return (
    <div class={`empty ${tone ?? ''}`}>
      <Icon size={32} strokeWidth={1.5} aria-hidden="true" />
      <h2>{title}</h2>
      <p>{text}</p>
      {children}
    </div>
  );
}
