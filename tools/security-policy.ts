import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

/** Photos are `data:` and `blob:` addresses, which never leave the device. */
const POLICY = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'self'; form-action 'self'";

function policyFor(html: string): string {
  const hashes = [...html.matchAll(/<script>(.*?)<\/script>/gs)].map(
    ([, code]) => `'sha256-${createHash('sha256').update(code!).digest('base64')}'`,
  );
  return `${POLICY}; script-src ${["'self'", ...hashes].join(' ')}`;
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
