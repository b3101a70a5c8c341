<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@shared/core/fields'
import type { Choice } from '@shared/players/scene'
import { openMenu } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import { showToPlayers } from './presenting'

const { choice, pictures = [] } = defineProps<{
  choice: Choice
  /** Those that it holds, each of which can also fill the window alone. */
  pictures?: readonly { id: Id }[]
}>()
const action = computed(() => showToPlayers(choice))

function show(event: Event): unknown {
  if (pictures.length === 0) return action.value.run()
  const alone = pictures.map(({ id }, index) => ({
    ...showToPlayers({ pictureId: id }),
    label: pictures.length > 1 ? `Show only picture ${index + 1}` : 'Show only the picture',
  }))
  return openMenu(event, [action.value, ...alone])
}
</script>

<template>
  <UiButton
    kind="quiet"
    :icon="action.icon"
    :label="action.label"
    :aria-haspopup="pictures.length > 0 ? 'menu' : undefined"
    @click="show"
  />
</template>
