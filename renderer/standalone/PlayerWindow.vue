<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import type { PlayerMessage } from '@shared/ipc/players'
import { patched } from '@shared/players/patch'
import type { Scene } from '@shared/players/scene'
import TitleCard from '@renderer/player/parts/TitleCard.vue'
import PlayerApp from '@renderer/player/PlayerApp.vue'
import { fitToWindow } from './fitToWindow'
import { receive } from './receive'

const scene = shallowRef<Scene | null>(null)
const isBlank = shallowRef(true)
// A bright screen lights up the room.
document.documentElement.dataset.theme = 'dark'

receive((text) => {
  const message: PlayerMessage = JSON.parse(text)
  if ('isBlank' in message) isBlank.value = message.isBlank
  // A tab that has only just opened may overhear a change to a scene that it has yet to get.
  else if (scene.value || 'is' in message.patch) scene.value = patched(scene.value, message.patch)
})

const picture = computed(() =>
  scene.value?.picture?.reduce<unknown>(
    (inside, key) => (inside as Record<string, unknown>)[key],
    scene.value.state,
  ),
)

const stage = useTemplateRef<HTMLElement>('stage')
let step = 0
const fit = (from: number): void => void (step = stage.value ? fitToWindow(stage.value, from) : 0)
// Getters, since a shallow ref among the sources would make every change lay the page out again.
watch([() => stage.value, () => scene.value?.address], () => fit(0), { flush: 'post' })
watch(scene, () => fit(step), { flush: 'post' })
addEventListener('resize', () => fit(0))

/** The GM chooses what is shown, so links lead nowhere. */
function stay(event: Event): void {
  if ((event.target as Element).closest('a')) event.preventDefault()
}
</script>

<template>
  <main v-if="!scene || isBlank" class="screen blank" aria-label="Nothing is shown" />
  <main v-else-if="picture" class="screen"><img :src="String(picture)" alt="A picture from the GM" /></main>
  <div v-else ref="stage" class="screen" @click.capture="stay">
    <PlayerApp v-if="scene.address" :state="scene.state" :address="scene.address" presented />
    <main v-else class="screen"><TitleCard :state="scene.state" whole /></main>
  </div>
</template>

<style scoped>
.screen {
  position: fixed;
  inset: 0;
  display: grid;
  grid-template: 100% / 100%;
  background: #000;
}

.blank {
  cursor: none;
}

img {
  width: 100%;
  height: 100%;
  object-fit: contain;
}
</style>
