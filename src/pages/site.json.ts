/** Tells `fenceline serve` which sub-path this build expects. */
export function GET(): Response {
  return Response.json({ version: 1, base: import.meta.env.BASE_URL });
}
