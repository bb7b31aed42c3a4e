// What bundle.mjs supplies.

declare const WORKER_SOURCE: string;

declare module "*.xlsx" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*.txt" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*.svg" {
  const address: string;
  export default address;
}
