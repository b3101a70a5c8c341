<script setup lang="ts">
import type { ListedRoll } from '@shared/players/rolls'

defineProps<{ roll: ListedRoll }>()
</script>

<template>
  <div :class="['roll', roll.isSuccess ? 'good' : 'bad']">
    <div class="about">
      <h2>{{ roll.who }}</h2>
      <p>{{ roll.what }}</p>
    </div>
    <p v-if="roll.faces.length > 0" class="row nowrap tight">
      <b v-for="(face, index) in roll.faces" :key="index" class="die figure">{{ face }}</b>
      <b v-if="roll.adds" class="figure">{{ roll.adds }}</b>
    </p>
    <p class="total">
      <b class="figure">{{ roll.total }}</b> against <b class="figure">{{ roll.against }}</b>
    </p>
    <div class="result">
      <p class="figure verdict">{{ roll.verdict }}</p>
      <p>Odds {{ roll.odds }}</p>
    </div>
  </div>
</template>

<style scoped>
.roll {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 26px;
  padding: 10px 16px;
  border: 1px solid var(--tone);
  border-radius: 10px;
  background: var(--tone-soft);
  color: var(--text);
  font-size: 1.15rem;
}

.about {
  flex: 1 1 12rem;
}

h2 {
  font-size: 1.4rem;
}

.die {
  display: grid;
  place-items: center;
  width: 2.9rem;
  height: 2.9rem;
  border-radius: 9px;
  background: var(--text);
  color: var(--page);
}

.total b {
  font-size: 2.3rem;
}

.result {
  margin-left: auto;
  text-align: right;
}

.verdict {
  color: var(--tone);
}
</style>
