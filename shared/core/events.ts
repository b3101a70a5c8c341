import type { z } from 'zod'

/** Journal events by kind, each with the schemas of its fields. */
export type EventShapes = Record<string, z.ZodRawShape>

export type EventsOf<Shapes extends EventShapes> = {
  [Kind in keyof Shapes]: { kind: Kind } & Fields<Shapes[Kind]>
}
type Fields<Shape extends z.ZodRawShape> = keyof Shape extends never ? unknown : z.infer<z.ZodObject<Shape>>
