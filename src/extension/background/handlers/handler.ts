import type { Payload, Reply, RequestType } from '../../messages/requests';
import { Tab } from '../tabs/tab';

export type Handlers<Types extends RequestType> = {
  [Type in Types]: (tabId: number, payload: Payload<Type>) => Promise<Reply<Type>>;
};

export function withTab<Request, Result>(
  handle: (tab: Tab, payload: Request) => Promise<Result>,
): (tabId: number, payload: Request) => Promise<Result> {
  return async (tabId, payload) => handle(await Tab.of(tabId), payload);
}
