<script setup lang="ts">
import { ImagePlus } from '@lucide/vue'
import { capitalized } from '@shared/core/text/format'
import { type EmblemChoice, type EmblemCollection, setEmblem } from '@shared/pictures/commands/emblems'
import { colorOf, COLORS, emblemOf, EMBLEMS } from '@shared/pictures/emblems'
import { portraitOf } from '@renderer/features/import/public/portrait'
import { host } from '@renderer/host'
import { useCampaign } from '@renderer/stores/campaign'
import { useClose, useRecordOrClose } from '@renderer/ui/dialogClose'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import { UiEmblem } from '@renderer/ui/emblems'
import { RecordEmblem } from './public/emblems'

const { collection, id } = defineProps<{ collection: EmblemCollection; id: string }>()
const campaign = useCampaign()
const close = useClose()
const record = useRecordOrClose(() => campaign.state[collection].get(id))
const save = (choice: EmblemChoice): Promise<void> => campaign.act(setEmblem, { collection, id, ...choice })

async function choosePicture(): Promise<void> {
  const [file] = await host.openFiles('picture')
  if (file) await save({ image: await portraitOf(file.bytes) })
}
</script>

<template>
  <UiDialog :title="`Emblem of ${campaign.words.name(id)}`" width="36rem">
    <template v-if="record">
      <div class="row">
        <RecordEmblem :record :size="64" />
        <UiButton class="push" :icon="ImagePlus" @click="choosePicture">Use a picture</UiButton>
        <UiButton v-if="record.pictureId" @click="save({ image: null })">Remove the picture</UiButton>
      </div>
      <div class="choices" role="group" aria-label="Color">
        <p class="eyebrow">Color</p>
        <button
          v-for="color in COLORS"
          :key="color"
          type="button"
          :aria-label="capitalized(color)"
          :aria-pressed="color === colorOf(record)"
          @click="save({ color })"
        >
          <UiEmblem :record="{ ...record, color }" :size="30" />
        </button>
      </div>
      <div class="choices" role="group" aria-label="Emblem">
        <p class="eyebrow">Emblem</p>
        <button
          v-for="emblem in EMBLEMS"
          :key="emblem"
          type="button"
          :aria-label="capitalized(emblem)"
          :aria-pressed="!record.pictureId && emblem === emblemOf(record)"
          @click="save({ emblem })"
        >
          <UiEmblem :record="{ ...record, emblem }" :size="30" />
        </button>
      </div>
    </template>
    <template #actions><UiButton @click="close()">Done</UiButton></template>
  </UiDialog>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: repeat(12, 1fr);
  justify-items: start;
  gap: 3px 0;

  p {
    grid-column: 1 / -1;
  }

  button {
    display: flex;
    padding: 4px;
    border-radius: 10px;

    &:is(:hover, [aria-pressed='true']) {
      box-shadow: inset 0 0 0 2px var(--text);
    }
  }
}
</style>
