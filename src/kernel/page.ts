import type { Context } from './context.ts';

/** What a chat or a search engine shows for a link. */
export interface Preview {
  title: string;
  description: string;
  imageUrl: string | null;
  /** A BCP 47 tag. */
  locale: string;
}

/** A path that opens one of the browser applications. */
export interface WebPage {
  path: string;
  app: 'dashboard' | 'buyer';
  /** For a page whose editor writes styles with no nonce. */
  hasInlineStyles?: boolean;
  preview?(ctx: Context, params: Record<string, string | undefined>): Promise<Preview>;
}
