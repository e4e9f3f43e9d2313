import { readFile } from 'node:fs/promises';
import { createServer, type OutgoingHttpHeaders, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, normalize, resolve } from 'node:path';

const MODULES = resolve(import.meta.dirname, '../../node_modules');
const TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

export interface PageSource {
  /** The content of `<body>`. In it, `{{same}}/a` and `{{cross}}/a` stand for `frames.a` on this origin and on another. */
  html?: string;
  /** A whole document instead. */
  document?: string;
  /** A function answers the request itself, or never. */
  frames?: Record<string, string | RequestListener>;
  lang?: string;
  headers?: OutgoingHttpHeaders;
}

const wrap = (body: string, lang = 'en'): string =>
  `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>Test page</title><body>${body}`;

/** Serves pages on two loopback origins, and npm packages under /npm/. */
export class Site {
  private readonly routes = new Map<string, RequestListener>();
  private count = 0;
  private readonly server: Server;

  private constructor(modules: string) {
    this.server = createServer(async (request, response) => {
      const path = new URL(request.url ?? '', 'http://localhost').pathname;
      const route = this.routes.get(path);
      if (route) return route(request, response);
      const file = path.startsWith('/npm/')
        ? await readFile(join(modules, normalize(path.slice(4)))).catch(() => undefined)
        : undefined;
      response
        .writeHead(file ? 200 : 404, { 'content-type': TYPES[extname(path)] ?? 'application/octet-stream' })
        .end(file);
    });
  }

  static async start(modules = MODULES): Promise<Site> {
    const site = new Site(modules);
    await new Promise<void>((listening) => site.server.listen(0, '127.0.0.1', listening));
    return site;
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Publishes a page and returns its URL. Publishing to the same path again replaces it. */
  publish(source: string | PageSource, path = `/page-${++this.count}/`): string {
    const {
      html = '',
      document,
      frames = {},
      lang,
      headers,
    } = typeof source === 'string' ? ({ html: source } as PageSource) : source;
    const same = this.origin + path.slice(0, -1);
    const serve = (body: string): RequestListener => {
      const linked = body.replaceAll('{{same}}', same).replaceAll('{{cross}}', same.replace('127.0.0.1', 'localhost'));
      return (_, response) => void response.writeHead(200, { 'content-type': TYPES['.html'], ...headers }).end(linked);
    };
    this.routes.set(path, serve(document ?? wrap(html, lang)));
    for (const [name, frame] of Object.entries(frames))
      this.routes.set(path + name, typeof frame === 'string' ? serve(wrap(frame, lang)) : frame);
    return this.origin + path;
  }

  close(): void {
    this.server.closeAllConnections();
    this.server.close();
  }
}
