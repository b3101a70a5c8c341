import type { Upgrade } from '../core/upgrade'

export const upgradePictures: Upgrade = (document) => {
  document.pictures = document.portraits
  delete document.portraits
}
