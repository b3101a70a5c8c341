<script setup lang="ts">
import { ImagePlus, Trash2, UserRound } from '@lucide/vue'
import { computed } from 'vue'
import { portraitOf } from '@renderer/features/import/public/portrait'
import { host } from '@renderer/host'
import { useArchive } from '@renderer/stores/archive'
import { reportError } from '@renderer/ui/toasts'
import UiButton from '@renderer/ui/UiButton.vue'

const { person, save } = defineProps<{
  person: { name: string; portraitId: string | null }
  save: (image: string | null) => unknown
}>()
const portraits = useArchive('pictures', () => (person.portraitId ? [person.portraitId] : []))
const image = computed(() => portraits.value?.get(person.portraitId ?? '')?.image)

async function choose(): Promise<void> {
  const [file] = await host.openFiles('picture')
  if (file) await portraitOf(file.bytes).then(save, reportError)
}
</script>

<template>
  <div class="stack tight">
    <div class="portrait">
      <img v-if="image" :src="image" :alt="`Portrait of ${person.name}`" />
      <UserRound v-else />
    </div>
    <div class="row tight actions">
      <UiButton kind="quiet" :icon="ImagePlus" label="Choose a portrait" @click="choose" />
      <UiButton
        v-if="person.portraitId"
        kind="quiet"
        :icon="Trash2"
        label="Remove the portrait"
        @click="save(null)"
      />
    </div>
  </div>
</template>

<style scoped>
.portrait {
  display: grid;
  place-items: center;
  width: 84px;
  height: 104px;
  overflow: hidden;
  border-radius: var(--radius);
  background: var(--hover);
  color: var(--muted);
}

.actions {
  justify-content: center;
}

img {
  width: 84px;
  height: 104px;
  object-fit: cover;
}

svg.lucide {
  width: 32px;
  height: 32px;
}
</style>
