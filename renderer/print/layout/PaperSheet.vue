<script setup lang="ts">
import './paper.css'
import type { Sheet } from '@shared/core/text/sheet'
import { PAINTS } from '@renderer/ui/emblemArt'
import { UiEmblem } from '@renderer/ui/emblems'
import PaperBlock from './PaperBlock.vue'

defineProps<{ sheet: Sheet }>()
</script>

<template>
  <article
    :class="['paper', { blank: sheet.blank }]"
    :style="sheet.badge && { '--paint': PAINTS[sheet.badge.color] }"
  >
    <div class="masthead">
      <UiEmblem
        v-if="sheet.badge"
        :record="{ id: '', ...sheet.badge }"
        :image="sheet.badge.image"
        :size="52"
      />
      <div class="titles">
        <p class="fine">{{ sheet.eyebrow }}</p>
        <h1 :class="{ long: sheet.title.length > 32 }">{{ sheet.title }}</h1>
        <p>{{ sheet.subtitle }}</p>
      </div>
      <div v-for="{ label, value, note } in sheet.corner" :key="label" class="corner">
        <p class="fine">{{ label }}</p>
        <p :class="['value', { whole: !value.includes(' ') }]">{{ value }}</p>
        <p class="fine">{{ note }}</p>
      </div>
    </div>
    <PaperBlock v-for="(block, index) in sheet.blocks" :key="index" :block :is-dense="sheet.isDense" />
  </article>
</template>

<style scoped>
.masthead {
  display: flex;
  align-items: end;
  gap: 4mm;
  margin-bottom: 3mm;
  /* Ink that rose above the page would be printed at the foot of the page before. */
  padding: 1mm 0 2mm;
  border-bottom: 2pt solid var(--paint);
}

.ui-emblem {
  align-self: center;
}

.titles {
  flex: 1;
}

h1 {
  font-size: 22pt;
  line-height: 1.2;

  &.long {
    font-size: 15pt;
  }
}

.corner {
  align-self: stretch;
  min-width: min-content;
  max-width: 52mm;
  padding-left: 4mm;
  border-left: var(--rule);
}

.value {
  min-width: 26mm;
  min-height: 1lh;
  font-size: 15pt;
  font-weight: 600;
}

.whole {
  white-space: nowrap;
}
</style>
