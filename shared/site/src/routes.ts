const isParameter = (segment: string | undefined): boolean => segment?.startsWith(':') === true;

export function parametersOf(route: string): string[] {
  return route.split('/').filter(isParameter);
}

/** Whether some path matches both. A path is a route with no parameter, so either may be one. */
export function routesOverlap(one: string, other: string): boolean {
  const [ours, theirs] = [one.split('/'), other.split('/')];
  return (
    ours.length === theirs.length &&
    ours.every((each, at) => each === theirs[at] || isParameter(each) || isParameter(theirs[at]))
  );
}
