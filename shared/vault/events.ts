import { z } from 'zod'
import { id, points, shortText } from '../core/fields'
import { type Turn, TURNS } from './kinds'

export const vaultEvents = {
  notesImported: { title: shortText('A folder’s name'), added: points('Pages'), updated: points('Pages') },
  pageTurned: { recordId: id, into: z.enum(Object.keys(TURNS) as Turn[]) },
}
