/* The kit's index.html, built up a card at a time. It needs no server and no network. */
#pragma once

#include "make/kit/item.h"

typedef struct IndexPage IndexPage;

IndexPage *index_page_new(void);
void index_page_free(IndexPage *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(IndexPage, index_page_free)

void index_page_add(IndexPage *page, const KitItem *item);

/* `of_examples` says that the games are the built-in ones. The caller frees the text. */
char *index_page_html(const IndexPage *page, bool of_examples);
