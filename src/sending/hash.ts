/** What one of the app's links says. */
export interface Address {
  /** After `#/`, in lower case. */
  path: string;
  /** Its keys are in lower case. */
  query: URLSearchParams;
}

/** Escaped once too often on its way, or followed by the end of the sentence that it stood in. */
function asMeant(hash: string): string {
  return (hash.includes('?') ? hash : hash.replace(/%(2F|3F|3D|26)/gi, decodeURIComponent))
    .replace(/&(amp;|amp%3B|#0?38;)+/gi, '&')
    .replace(/([.,;)\]}>"'\s。）]|%(20|22|29|3E|5D|7D|E3%80%82|EF%BC%89)){1,8}$/i, '');
}

export function parseHash(hash: string): Address {
  const [path = '', ...queries] = asMeant(hash.replace(/^#/, '')).split('?');
  const pairs = [...new URLSearchParams(queries.join('&'))].map(([key, value]) => [key.toLowerCase(), value]);
  return { path: path.split('/').filter(Boolean).join('/').toLowerCase(), query: new URLSearchParams(pairs) };
}
