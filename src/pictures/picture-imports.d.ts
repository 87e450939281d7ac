/** The address of the Noto Emoji picture of that name, which the build then ships. */
declare module 'picture:*' {
  const url: string;
  export default url;
}
