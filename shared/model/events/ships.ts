export const shipEvents = {}
