import { LIMITS } from '../core/limits'
import { refuse } from '../core/refusal'
import { megabytesText } from '../core/text/format'

export const PAPERS = ['A4', 'Letter'] as const
export type Paper = (typeof PAPERS)[number]

export const SAVED_KINDS = ['campaign', 'crew', 'csv', 'zip', 'page'] as const
export type FileKind = (typeof SAVED_KINDS)[number]

export const FILE_TYPES: Record<FileKind | 'pdf', { label: string; extension: string }> = {
  page: { label: 'Web page', extension: 'html' },
  campaign: { label: 'Crewbook campaign', extension: 'crewbook' },
  crew: { label: 'Crewbook crew', extension: 'crew' },
  csv: { label: 'Spreadsheet', extension: 'csv' },
  zip: { label: 'Zip archive', extension: 'zip' },
  pdf: { label: 'PDF', extension: 'pdf' },
}

export const IMPORTED_EXTENSIONS = [
  'crewbook',
  'crew',
  'gcs',
  'gca5',
  'xlsx',
  'csv',
  'tsv',
  'txt',
  'json',
  'md',
  'zip',
]

export const PICTURE_EXTENSIONS = ['png', 'jpg', 'jpeg', 'webp', 'gif', 'bmp', 'avif']

export interface OpenedFile {
  name: string
  bytes: Uint8Array
}

/** A campaign is known by its `format` too, since mail and chat programs make users rename it. */
export function isCampaignFile({ name, bytes }: OpenedFile): boolean {
  if (/\.(crew(book)?|zip)$/i.test(name)) return /\.crewbook$/i.test(name)
  const text = new TextDecoder().decode(bytes)
  return /^\s*\{/.test(text) && /"format"\s*:\s*"crewbook"/.test(text)
}

/** Runs before a file is read, so that a stray video is refused at once and never fills memory. */
export function checkFileSize(name: string, size: number): void {
  const limit = /\.(crewbook|zip)$/i.test(name) ? LIMITS.campaignFileBytes : LIMITS.importFileBytes
  if (size > limit) refuse(`${name} is larger than ${megabytesText(limit)}, the most that Crewbook reads.`)
}
