import type { WholeCampaign } from '../campaign/state'
import { refuse } from '../core/refusal'
import { checkFileSize, FILE_TYPES, isCampaignFile } from '../ipc/files'
import { GCS_LIBRARY, GCS_TEMPLATE, readGcs } from './characters/gcs'
import type { CharacterDraft } from './drafts'
import { readDelimited } from './sheets/delimited'
import type { Grid } from './sheets/grid'
import { decodeText } from './text'

export type ImportedFile =
  | { kind: 'character'; character: CharacterDraft }
  | { kind: 'sheets'; sheets: Grid[] }
  | { kind: 'crew'; contents: WholeCampaign }

const SAVE_CSV =
  'Save it again as “CSV UTF-8” in Excel, or with the character set “Unicode (UTF-8)” in LibreOffice.'
const SAVE_CHARACTER = 'Open it in GCS or GCA5 and save it again.'
const WHOLE_CAMPAIGN =
  'This is a whole campaign. Open it as a campaign, or export one crew from it and import that.'
const CHARACTER_EXTENSIONS = ['gcs', 'gca5', 'json', 'xml']

const OTHER_FILES: [extensions: string, message: string][] = [
  ['gct', GCS_TEMPLATE],
  ['adq adm skl spl eqp eqm not', GCS_LIBRARY],
  ['gdf', 'This is a GCA library file, not a character. Import a .gca5 character instead.'],
  ['gca4', 'This is a GCA4 character. Open it in GCA5, save it as .gca5, and import that.'],
  ['xls xlsb ods numbers', 'Crewbook does not read this kind of workbook. Save it as .xlsx or CSV UTF-8.'],
  [
    'pdf png jpg jpeg webp doc docx',
    'This is a document or a picture. Import the .gcs, .gca5, .xlsx or CSV file itself.',
  ],
]

function parseCharacterJson(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text)
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1]
    const place = position ? ` at line ${text.slice(0, Number(position)).split('\n').length}` : ''
    return refuse(
      `This file is damaged or cut short: its JSON is invalid${place}. Get a fresh copy, or save it again from GCS.`,
    )
  }
}

/** Reads any file that can be brought into a campaign. Whatever it cannot read is a Refusal. */
export async function readImportFile(fileName: string, bytes: Uint8Array): Promise<ImportedFile> {
  const extension = /\.([^.]+)$/.exec(fileName)?.[1]?.toLowerCase() ?? ''
  const other = OTHER_FILES.find(([extensions]) => extensions.split(' ').includes(extension))
  if (other) refuse(other[1])
  if (isCampaignFile({ name: fileName, bytes })) refuse(WHOLE_CAMPAIGN)
  checkFileSize(fileName, bytes.length)
  if (bytes.length === 0) refuse('This file is empty.')
  if (extension === FILE_TYPES.crew.extension)
    return { kind: 'crew', contents: (await import('./crewFile')).readCrewFile(bytes) }

  const startsWith = (...magic: number[]): boolean => magic.every((byte, at) => bytes[at] === byte)
  if (startsWith(0x50, 0x4b, 3, 4))
    return { kind: 'sheets', sheets: (await import('./sheets/xlsx')).readXlsx(bytes) }
  if (startsWith(0xd0, 0xcf, 0x11, 0xe0))
    refuse('This workbook has a password, or is in the old .xls format. Save it as .xlsx without a password.')
  if (extension === 'xlsx')
    refuse('This is not an .xlsx workbook. Open it in your spreadsheet and save it again.')

  const isCharacter = CHARACTER_EXTENSIONS.includes(extension)
  const text = decodeText(bytes, isCharacter ? SAVE_CHARACTER : SAVE_CSV)
  const start = text.trimStart()
  if (isCharacter ? start.startsWith('{') : /^\{\s*"/.test(start))
    return { kind: 'character', character: readGcs(parseCharacterJson(text), fileName) }
  if (isCharacter ? start.startsWith('<') : start.startsWith('<?xml'))
    return { kind: 'character', character: (await import('./characters/gca5')).readGca5(start, fileName) }
  if (isCharacter) refuse(`This file does not hold a GCS or GCA5 character. ${SAVE_CHARACTER}`)
  return { kind: 'sheets', sheets: [readDelimited(text)] }
}
