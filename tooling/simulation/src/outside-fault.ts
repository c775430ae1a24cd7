/** A worker step may fail with these, which a host causes. Any other error is the backend's own. */
export const OUTSIDE_FAULT =
  /^HTTP \d+|keeps up with the chain|^History host .* behind|^No history host|^No second host/;
