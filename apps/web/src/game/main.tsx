import { startPage } from "../shared/start-page.js";

startPage(({ title }) => (
  <main class="notice-page">
    <h1>{title}</h1>
    {OTHER_PAGES.map((page) => (
      <a key={page.href} href={page.href}>
        {page.title}
      </a>
    ))}
  </main>
));
