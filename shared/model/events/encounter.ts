export const encounterEvents = {}
