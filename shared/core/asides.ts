// An aside is a step taken while a group of commands waits for the GM. It undoes by itself until the group goes on,
// and is a part of the group's step from then on.
import type { Id } from './fields'

export const asideTo = (group: Id, own: Id): Id => `${group}/${own}`

export const isAsideTo = (group: Id, other: Id | null): boolean => other?.startsWith(`${group}/`) ?? false
