export const moneyEvents = {}
