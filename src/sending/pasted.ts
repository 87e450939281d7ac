/** The part from `#` on of a link to this app, with or without words around it. */
export const hashIn = (text: string): string => /#\/[\w/?=&;%,+-]{1,2000}/.exec(text)?.[0] ?? '';
