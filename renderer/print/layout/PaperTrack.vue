<script setup lang="ts">
import { computed } from 'vue'
import { numberText } from '@shared/core/text/format'
import type { Track } from '@shared/core/text/sheet'

const { track } = defineProps<{ track: Track }>()

const MOST_ACROSS = 34
/** Rows of equal length, so that no box stands alone on the last. */
const across = computed(
  () => Math.ceil(track.boxes.length / Math.ceil(track.boxes.length / MOST_ACROSS)) || 1,
)
</script>

<template>
  <div class="track">
    <div>
      <p class="total">
        <b>{{ track.label }}</b> <b class="value">{{ track.value }}</b>
      </p>
      <p class="fine">{{ track.note }}</p>
      <p v-if="track.step > 1" class="fine">{{ numberText(track.step) }} points a box</p>
    </div>
    <div>
      <p class="boxes" aria-hidden="true" :style="{ '--across': across }">
        <span v-for="({ label, lost, marked }, index) in track.boxes" :key="index" :class="{ lost, marked }">
          {{ label }}
        </span>
      </p>
      <p class="fine">
        <template v-for="{ at, effect } in track.thresholds" :key="effect">
          <span class="threshold"
            ><b>{{ at }}</b> {{ effect }}</span
          >{{ ' ' }}
        </template>
      </p>
    </div>
  </div>
</template>

<style scoped>
.track {
  display: grid;
  grid-template-columns: 34mm minmax(0, 1fr);
  gap: 3mm;
  padding: 1.4mm 0;

  & + & {
    border-top: var(--rule);
  }
}

.value {
  margin-left: 1mm;
  font-size: 13pt;
  line-height: 1;
  white-space: pre-wrap;
}

/* In whole pixels, to which borders are rounded. Neighbors share one. */
.boxes {
  display: grid;
  grid-template-columns: repeat(var(--across), 16px);
  row-gap: 3px;
  margin-bottom: 0.8mm;

  > span {
    width: 17px;
    height: 17px;
    border: 1px solid #8a8a8a;
    color: var(--faint-ink);
    font-size: 6pt;
    line-height: 15px;
    text-align: center;
    white-space: nowrap;
  }

  > .marked {
    position: relative;
    border: 2px solid var(--ink);
    color: var(--ink);
    font-weight: 600;
    line-height: 13px;
  }

  > .lost {
    background: #ececec;
    text-decoration: line-through;
  }
}

.threshold {
  display: inline-block;
  margin-right: 2mm;

  b {
    color: var(--ink);
  }
}
</style>
