import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

/** Photos are `data:` and `blob:` addresses, which never leave the device. */
const POLICY = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'self'; form-action 'self'";

/** The page's own scripts and styles are allowed by their hashes. */
function policyFor(html: string): string {
  const hashes = (pattern: RegExp): string[] =>
    [...html.matchAll(pattern)].map(([, code]) => `'sha256-${createHash('sha256').update(code!).digest('base64')}'`);
  const scripts = ["'self'", ...hashes(/<script>(.*?)<\/script>/gs)];
  const styles = ["'self'", "'unsafe-hashes'", ...hashes(/<style>(.*?)<\/style>/gs), ...hashes(/ style="(.*?)"/g)];
  return `${POLICY}; script-src ${scripts.join(' ')}; style-src ${[...new Set(styles)].join(' ')}`;
}

/** In the page, since a static host may send no headers. Not in development, where Vite injects styles. */
export function securityPolicy(): Plugin {
  return {
    name: 'security-policy',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler: (html) =>
        html.replace(
          /<meta charset.*>/,
          `$&\n    <meta http-equiv="Content-Security-Policy" content="${policyFor(html)}" />`,
        ),
    },
  };
}
