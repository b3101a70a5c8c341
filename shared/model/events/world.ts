export const worldEvents = {}
