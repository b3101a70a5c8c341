<script setup lang="ts">
import { computed } from 'vue'
import type { List } from '@shared/core/text/sheet'
import { PAINTS } from '@renderer/ui/emblemArt'
import { type Span, spansOf, textOf } from './cells'

const { list, isDense } = defineProps<{ list: List; isDense?: boolean }>()

const spans = computed(() => spansOf(list, isDense))
const rest = computed(() => spans.value.slice(1))
const classOf = ({ from, labels, align }: Span): string | undefined =>
  labels.length > 1 ? 'joined' : list.columns[from]?.isSmall ? 'small-print' : align
</script>

<template>
  <section
    :class="{ grid: list.grid, led: list.led, short: list.rows.length <= 8, empty: list.rows.length === 0 }"
  >
    <div class="heading">
      <h2>{{ list.title }}</h2>
      <p v-if="list.rows.length === 0" class="none">None</p>
      <p v-if="list.aside" class="aside">{{ list.aside }}</p>
    </div>
    <table v-if="list.rows.length > 0">
      <thead>
        <tr>
          <th
            v-for="span in spans"
            :key="span.from"
            scope="col"
            :class="classOf(span)"
            :style="span.width ? { width: `${span.width}mm`, '--pitch': `${span.pitch}mm` } : undefined"
          >
            <template v-if="list.grid || span.labels.length > 1">
              <span v-for="(label, at) in span.labels" :key="at"
                ><span>{{ label }}</span></span
              >
            </template>
            <template v-else>{{ span.labels[0] }}</template>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, index) in list.rows" :key="index" :class="{ total: row.total }">
          <td :class="list.columns[0]?.align">
            <img v-if="row.portrait" class="face" :src="row.portrait" alt="" />
            <span
              v-else-if="row.face"
              class="face"
              aria-hidden="true"
              :style="{ background: PAINTS[row.face.color] }"
              v-text="row.face.initials"
            />
            {{ row.cells[0] }}
            <p v-if="row.detail" class="fine prose">{{ row.detail }}</p>
          </td>
          <td
            v-for="span in rest"
            :key="span.from"
            :class="classOf(span)"
            :style="span.labels.length > 1 ? { tabSize: `${span.pitch}mm` } : undefined"
            v-text="textOf(row, span)"
          />
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
section {
  padding-top: 3mm;
}

.short,
thead,
tr {
  break-inside: avoid;
}

/* A page that holds only a heading would look like a fault. */
.empty {
  break-before: avoid;
}

table {
  width: 100%;
  table-layout: fixed;
  /* A cell that draws its own border gets a tag for it, which makes a PDF larger and slower. */
  border-collapse: collapse;
}

th,
td {
  padding: 0.5mm 1mm;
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

.small-print {
  font-size: var(--fine);
}

.total,
.led td:first-child {
  font-weight: 600;
}

td:is(.right, .center) {
  white-space: nowrap;
}

.joined {
  padding-inline: 0;
  white-space: pre;
}

th.joined > span {
  display: inline-block;
  width: var(--pitch);
  text-align: center;
  vertical-align: bottom;
  white-space: normal;
}

.face {
  float: left;
  width: 6.6mm;
  height: 6.6mm;
  margin-right: 2mm;
  border-radius: 50%;
  color: #fff;
  font-size: 7.5pt;
  line-height: 6.6mm;
  text-align: center;
  white-space: nowrap;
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

.grid th:is(.center, .joined) {
  padding: 1mm 0;
  color: var(--ink);

  /* A table's heading repeats on each page only while it is under a quarter of the page's height. */
  span > span {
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
