const plain = (name: string): string => name.normalize().trim().toLowerCase();

export const isSameName = (one: string, other: string): boolean => plain(one) === plain(other);
