export const translations = { de: () => import('./de.ts'), es: () => import('./es.ts'), fr: () => import('./fr.ts') };
