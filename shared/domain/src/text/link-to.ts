export function linkTo(pattern: string, id: string): string {
  return pattern.replace('{id}', encodeURIComponent(id));
}
