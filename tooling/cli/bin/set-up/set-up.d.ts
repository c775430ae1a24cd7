export function pnpm(command: string): void;
