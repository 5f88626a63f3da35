/*
 * What a finished simulation has to say. The JSON report is the one source: the terminal summary
 * and the web page are both drawn from it. A report's member `compare` may hold another report.
 */
#pragma once

#include <jansson.h>
#include <stdio.h>

#include "lootd/base/buffer.h"
#include "lootd/simulate/simulation.h"

/* Writes the report's members into an object that the caller has opened. */
void report_write(struct buffer *out, struct simulation *simulation);

/* Its member `trouble`. */
void report_write_trouble(struct buffer *out, struct simulation *simulation);

void report_print_summary(FILE *stream, const json_t *report);

/* One HTML page that needs no other file. */
void report_write_page(struct buffer *out, const char *report);
