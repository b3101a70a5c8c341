<script setup lang="ts">
import { ImagePlus, Trash2, UserRound } from '@lucide/vue'
import { computed } from 'vue'
import { setPortrait } from '@shared/crews/commands/members'
import type { AlikeRows } from '@shared/crews/roster'
import { portraitOf } from '@renderer/features/import/public/portrait'
import { host } from '@renderer/host'
import { useArchive } from '@renderer/stores/archive'
import { useCampaign } from '@renderer/stores/campaign'
import { reportError } from '@renderer/ui/toasts'
import UiButton from '@renderer/ui/UiButton.vue'

const { row } = defineProps<{ row: AlikeRows }>()
const portraits = useArchive('pictures', () => (row.person.portraitId ? [row.person.portraitId] : []))
const image = computed(() => portraits.value?.get(row.person.portraitId ?? '')?.image)
const campaign = useCampaign()

const save = (image: string | null): Promise<void> => campaign.act(setPortrait, { personIds: row.ids, image })

async function choose(): Promise<void> {
  const [file] = await host.openFiles('picture')
  if (file) await portraitOf(file.bytes).then(save, reportError)
}
</script>

<template>
  <div class="stack tight">
    <div class="portrait">
      <img v-if="image" :src="image" :alt="`Portrait of ${row.person.name}`" />
      <UserRound v-else />
    </div>
    <div class="row tight actions">
      <UiButton kind="quiet" :icon="ImagePlus" label="Choose a portrait" @click="choose" />
      <UiButton
        v-if="row.person.portraitId"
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
