// React's own would crash on the production React of a site that a remote overrides.
import { jsx, jsxs } from 'react/jsx-runtime';

export { Fragment } from 'react/jsx-runtime';

export function jsxDEV(type, props, key, hasStaticChildren) {
  return (hasStaticChildren ? jsxs : jsx)(type, props, key);
}
