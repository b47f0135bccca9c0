type Serve = (request: Request) => Promise<Response>;

// Next's route handlers call the server's own copy of the doors. With a second copy in Next's bundle, a tap and the
// result of its send would each work out the same counts, and the same code would be compiled and kept twice.
const KEY = Symbol.for("the-bench.doors");
const shared = globalThis as { [KEY]?: Serve };

export function setCurrentDoors(serve: Serve): void {
  shared[KEY] = serve;
}

export function throughDoors(request: Request): Promise<Response> {
  const serve = shared[KEY];
  if (!serve) throw new Error("No bench is running in this process. Start it with `npm start`.");
  return serve(request);
}
