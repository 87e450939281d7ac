const ZEROS = ['٠', '۰', '०'].map((zero) => zero.charCodeAt(0));

/** Arabic, Persian and Devanagari digits as the Western ones that the app itself writes. */
export function plainDigits(text: string): string {
  return text.replace(/[٠-٩۰-۹०-९]/g, (digit) => {
    const code = digit.charCodeAt(0);
    return String(code - ZEROS.findLast((zero) => zero <= code)!);
  });
}
