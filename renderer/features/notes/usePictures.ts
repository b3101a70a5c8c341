import { computed, type ComputedRef } from 'vue'
import { picturesIn } from '@shared/notes/markdown/pictures'
import { useArchive } from '@renderer/stores/archive'

/** Looks up the pictures that a text shows. */
export function usePictures(text: () => string): ComputedRef<(id: string) => string | undefined> {
  const pictures = useArchive('pictures', () => picturesIn(text()).map(({ id }) => id))
  return computed(() => {
    const loaded = pictures.value
    return (id) => loaded?.get(id)?.image
  })
}
