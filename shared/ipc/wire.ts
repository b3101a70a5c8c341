/** The only two IPC channels. They stand apart from the contract so that the preload needs no zod. */
export const WIRE = { request: 'crewbook:request', notice: 'crewbook:notice' } as const
