export * from './backup.ts';
export * from './home.ts';
export * from './people.ts';
export * from './results.ts';
export * from './set-up.ts';
export * from './settings.ts';
export * from './table.ts';
