<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { signedText } from '@shared/core/text/format'
import type { PlayerState } from '@shared/players/listing'
import UiWeb from '@renderer/ui/web/UiWeb.vue'

const { state } = defineProps<{ state: PlayerState }>()
const picked = shallowRef('')
const crews = computed(() => state.crews.filter(({ sheet, archived }) => sheet && !archived))
const crew = computed(() => crews.value.find(({ key }) => key === picked.value) ?? crews.value[0])

const nodes = computed(() => {
  const values = new Map(crew.value?.sheet?.standings)
  return state.factions.map((faction) => {
    const regard = state.regards.find(({ value }) => value === values.get(faction.key))
    return {
      ...faction,
      standing: regard && { ...regard, text: `${signedText(regard.value)} ${regard.label}` },
    }
  })
})
</script>

<template>
  <div class="stack web">
    <UiWeb :crew="crew?.key ?? ''" :nodes :ties="state.ties" :crews @update:crew="picked = $event" />
  </div>
</template>

<style scoped>
.web {
  height: max(24rem, 100cqh - 9rem);
}
</style>
