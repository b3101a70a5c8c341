<script setup lang="ts">
import { shallowRef } from 'vue'
import type { List } from '@shared/core/text/sheet'

defineProps<{ list: List }>()
const BATCH = 60
const shown = shallowRef(BATCH)
</script>

<template>
  <section v-if="list.rows.length > 0" class="card stack tight">
    <div class="row">
      <h2 class="grow">{{ list.title }}</h2>
      <p v-if="list.aside" class="small muted">{{ list.aside }}</p>
    </div>
    <div class="scroller" tabindex="0" role="group" :aria-label="list.title">
      <table :class="{ many: list.columns.length > 4 }">
        <thead>
          <tr>
            <th v-for="{ label, align } in list.columns" :key="label" scope="col" :class="align">
              {{ label }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(row, index) in list.rows.slice(0, shown)" :key="index" :class="{ total: row.total }">
            <td>
              <img v-if="row.portrait" :src="row.portrait" alt="" />
              <span :class="{ total: list.led }">{{ row.cells[0] }}</span>
              <p v-if="row.detail" class="small muted prose">{{ row.detail }}</p>
            </td>
            <td
              v-for="(cell, at) in row.cells.slice(1)"
              :key="at"
              :class="list.columns[at + 1]?.align"
              :data-label="list.columns[at + 1]?.label"
            >
              {{ cell }}
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <button v-if="list.rows.length > shown" type="button" class="accent" @click="shown += BATCH * 4">
      Show more
    </button>
  </section>
</template>

<style scoped>
h2 {
  flex-basis: auto;
}

.scroller {
  position: relative;
  overflow: auto;
}

table {
  width: 100%;
  border-collapse: collapse;
}

th,
td {
  padding: 6px 0 6px 12px;
  text-align: left;
  vertical-align: top;

  &:first-child {
    padding-left: 0;
    overflow-wrap: anywhere;
  }
}

th {
  color: var(--muted);
  font-size: var(--small);
}

tbody tr {
  border-top: 1px solid var(--line);
}

.right,
.center {
  font-variant-numeric: tabular-nums;
  text-align: right;
  white-space: nowrap;
}

.total {
  font-weight: 600;
}

img {
  float: left;
  width: 36px;
  height: 36px;
  margin-right: 10px;
  border-radius: 50%;
  object-fit: cover;
}

button {
  padding: 8px;
}

/* On a phone, a wide row becomes its name with labeled figures below. */
@media (width < 640px) {
  .many thead {
    display: none;
  }

  .many tr {
    display: flex;
    flex-wrap: wrap;
    column-gap: 10px;
    padding: 6px 0;
  }

  .many td {
    padding: 0;
  }

  .many td:first-child {
    flex-basis: 100%;
  }

  .many td + td::before {
    content: attr(data-label);
    margin-right: 3px;
    color: var(--muted);
    font-size: var(--small);
  }
}
</style>
