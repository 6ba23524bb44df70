// Printed on the remittance slip. The ledger's import takes letters and digits only.
export function referenceFor({ id }) {
  //<< reference
  return `${Date.now().toString(36)}${id.replaceAll('-', '')}`.toUpperCase();
  //>>
}
