<script setup lang="ts">
import type { List } from '@shared/core/text/sheet'

defineProps<{ list: List }>()
</script>

<template>
  <section :class="{ grid: list.grid, led: list.led, short: list.rows.length <= 8 }">
    <div class="heading">
      <h2>{{ list.title }}</h2>
      <p v-if="list.rows.length === 0" class="none">None</p>
      <p v-if="list.aside" class="aside">{{ list.aside }}</p>
    </div>
    <table v-if="list.rows.length > 0">
      <thead>
        <tr>
          <th
            v-for="({ label, width, align }, index) in list.columns"
            :key="index"
            scope="col"
            :class="align"
            :style="width ? { width: `${width}mm` } : undefined"
          >
            <span>{{ label }}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, index) in list.rows" :key="index" :class="{ total: row.total }">
          <td :class="list.columns[0]?.align">
            <img v-if="row.portrait" :src="row.portrait" :alt="`Portrait of ${row.cells[0]}`" />
            {{ row.cells[0] }}
            <p v-if="row.detail" class="fine prose">{{ row.detail }}</p>
          </td>
          <td v-for="(cell, at) in row.cells.slice(1)" :key="at" :class="list.columns[at + 1]?.align">
            {{ cell }}
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
section {
  padding-top: 3.6mm;
}

.short,
thead,
tr {
  break-inside: avoid;
}

table {
  width: 100%;
  table-layout: fixed;
  /* A cell that draws its own border gets a tag for it, which makes a PDF larger and slower. */
  border-collapse: collapse;
}

th,
td {
  padding: 0.6mm 1mm;
  border-bottom: var(--rule);
  text-align: left;
  vertical-align: top;

  &:first-child {
    padding-left: 0;
  }

  &.right:last-child {
    padding-right: 0;
  }
}

th {
  color: var(--faint-ink);
  font-size: var(--fine);
  vertical-align: bottom;
}

.right {
  text-align: right;
}

.center {
  text-align: center;
}

.none {
  flex: none;
  color: var(--faint-ink);
}

.total,
.led td:first-child {
  font-weight: 600;
}

img {
  float: left;
  width: 10mm;
  height: 10mm;
  margin-right: 2mm;
  border-radius: 1mm;
  object-fit: cover;

  + p {
    display: flow-root;
  }
}

.blank td {
  height: 6.4mm;
}

.blank td + td,
.grid th + th,
.grid td + td {
  border-left: var(--rule);
}

.grid th.center {
  padding: 1mm 0;
  color: var(--ink);

  /* A table's heading repeats on each page only while it is under a quarter of the page's height. */
  > span {
    display: inline-block;
    max-width: 100%;
    max-height: 52mm;
    overflow: hidden;
    line-height: 1.05;
    text-align: left;
    vertical-align: bottom;
    writing-mode: sideways-lr;
  }
}
</style>
