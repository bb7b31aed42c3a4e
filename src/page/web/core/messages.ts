// What passes between the page and a worker.

export interface Order {
  name: string;
  input: unknown;
}

export interface Report {
  kind: "progress" | "done" | "refused";
  value: unknown;
}
