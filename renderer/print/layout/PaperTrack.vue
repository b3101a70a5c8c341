<script setup lang="ts">
import type { Track } from '../sheet'

defineProps<{ track: Track }>()
</script>

<template>
  <div class="track">
    <div>
      <p class="total">
        <b>{{ track.label }}</b> <b class="value">{{ track.value }}</b>
      </p>
      <p class="fine">{{ track.note }}</p>
    </div>
    <div>
      <p class="boxes" aria-hidden="true">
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
  grid-template-columns: 34mm 1fr;
  gap: 2mm;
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

.boxes {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5mm;
  margin-bottom: 0.8mm;

  > span {
    min-width: 4.3mm;
    height: 4.3mm;
    padding: 0 0.2mm;
    border: 0.5pt solid var(--faint-ink);
    color: var(--faint-ink);
    font-size: 6pt;
    line-height: 3.8mm;
    text-align: center;
  }

  > .marked {
    border: 1.5pt solid var(--ink);
    color: var(--ink);
    font-weight: 600;
    line-height: 3.3mm;
  }

  > .lost {
    background: #d8d8d8;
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
