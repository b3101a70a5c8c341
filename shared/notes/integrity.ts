import { type IntegrityCheck, mustExist } from '../core/integrity'
import { refuse } from '../core/refusal'
import { folderPath, indexIdOf } from './pages'

export const checkPages: IntegrityCheck = ({ pageIndex, pageTexts }) => {
  const ids = new Set<string>()
  for (const part of pageIndex.values())
    for (const { id, name, folder } of part.pages) {
      if (ids.has(id) || indexIdOf(id) !== part.id) refuse(`The page “${name}” is listed in the wrong place.`)
      if (folder !== folderPath(folder)) refuse(`The page “${name}” is in a folder that has no name.`)
      mustExist(pageTexts, id, `The page “${name}”`, 'a text')
      ids.add(id)
    }
  if (pageTexts.size > ids.size) refuse('A text belongs to a page that is missing.')
}
