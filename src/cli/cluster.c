/*
 * PostgreSQL knows its folder only as /proc/self/fd/N, a descriptor that it inherits. So it works
 * below a folder that its user may not enter, such as /root, and below a path that is too long for
 * a socket. The descriptor also carries a lock, which is free once no process of an earlier server
 * is left.
 */
#include "lootd/cli/cluster.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <glob.h>
#include <grp.h>
#include <limits.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include "lootd/cli/file.h"

#define DEBIAN_PROGRAMS "/usr/lib/postgresql/%s/bin/"
#define SOCKET_NAME ".s.PGSQL.5432"
#define URL_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._-"

enum { POLL_MICROSECONDS = 10000, POLLS_FOR_OLD_SERVER = 3000, EXIT_NOT_RUN = 127 };

static const char *inside(const struct cluster *cluster, const char *name)
{
    return arena_format(cluster->arena, "/proc/self/fd/%d/%s", cluster->descriptor, name);
}

/* PostgreSQL refuses to run as root, so root gives the folder away and runs it as the owner. */
static bool choose_user(struct cluster *cluster, struct error *error)
{
    struct stat folder;
    if (fstat(cluster->descriptor, &folder) < 0)
        return file_failed(error, "open", cluster->folder);
    cluster->user = folder.st_uid;
    cluster->group = folder.st_gid;
    if (cluster->user != 0)
        return true;

    const struct passwd *account = getpwnam("postgres");
    if (!account && !(account = getpwnam("nobody")))
        return error_set(error, ERROR_INTERNAL,
                         "PostgreSQL does not run as root, and there is no "
                         "user postgres; run lootd dev as another user");
    cluster->user = account->pw_uid;
    cluster->group = account->pw_gid;
    return fchown(cluster->descriptor, cluster->user, cluster->group) == 0 ||
           file_failed(error, "hand over", cluster->folder);
}

static bool open_folder(struct cluster *cluster, struct error *error)
{
    if (mkdir(cluster->folder, 0700) < 0 && errno != EEXIST)
        return file_failed(error, "make the folder", cluster->folder);
    cluster->descriptor = open(cluster->folder, O_RDONLY | O_DIRECTORY);
    if (cluster->descriptor < 0)
        return error_set(error, ERROR_INTERNAL,
                         "cannot open %s: %s; run as the user who made it, or choose another "
                         "--data-dir",
                         cluster->folder, strerror(errno));

    for (int polls = 0; flock(cluster->descriptor, LOCK_EX | LOCK_NB) < 0; polls++) {
        if (polls == POLLS_FOR_OLD_SERVER)
            return error_set(error, ERROR_UNAVAILABLE,
                             "an earlier PostgreSQL still runs in %s; end the process that "
                             "data/postmaster.pid names there",
                             cluster->folder);
        usleep(POLL_MICROSECONDS);
    }
    /* These are stale now, even if another process has since been given the id that they name. */
    unlink(inside(cluster, "data/postmaster.pid"));
    unlink(inside(cluster, SOCKET_NAME ".lock"));
    return choose_user(cluster, error);
}

/* The version that made the data, or else the newest. Outside Debian they are on the PATH. */
static void find_programs(struct cluster *cluster)
{
    struct error none;
    char *version = file_read_text(cluster->arena, inside(cluster, "data/PG_VERSION"), &none);
    const char *pattern =
        arena_format(cluster->arena, DEBIAN_PROGRAMS "initdb", version ? trim(version) : "[1-9]?");
    glob_t found = {0};
    cluster->programs = "";
    if (glob(pattern, 0, NULL, &found) == 0) {
        const char *newest = found.gl_pathv[found.gl_pathc - 1];
        cluster->programs = arena_text_n(cluster->arena, newest, strlen(newest) - strlen("initdb"));
    }
    globfree(&found);
}

static bool become_child(const struct cluster *cluster, pid_t parent)
{
    /* In a group of its own, Ctrl-C misses it, and lootd can finish its requests first. */
    if (setpgid(0, 0) < 0 || chdir("/") < 0)
        return false;
    if (geteuid() == 0 &&
        (setgroups(0, NULL) < 0 || setgid(cluster->group) < 0 || setuid(cluster->user) < 0))
        return false;
    int log = openat(cluster->descriptor, "log", O_WRONLY | O_CREAT | O_TRUNC, 0600);
    if (log < 0 || dup2(log, STDOUT_FILENO) < 0 || dup2(log, STDERR_FILENO) < 0)
        return false;
    signal(SIGPIPE, SIG_DFL);
    signal(SIGINT, SIG_DFL);
    return prctl(PR_SET_PDEATHSIG, SIGINT) == 0 && getppid() == parent;
}

static pid_t spawn(const struct cluster *cluster, const char **arguments)
{
    arguments[0] = arena_format(cluster->arena, "%s%s", cluster->programs, arguments[0]);
    pid_t parent = getpid();
    pid_t child = fork();
    if (child != 0)
        return child;
    if (become_child(cluster, parent)) {
        execvp(arguments[0], (char **)arguments);
        _exit(EXIT_NOT_RUN);
    }
    _exit(EXIT_FAILURE);
}

static bool explain_failure(const struct cluster *cluster, int status, struct error *error)
{
    if (WIFEXITED(status) && WEXITSTATUS(status) == EXIT_NOT_RUN)
        return error_set(error, ERROR_NOT_FOUND,
                         "PostgreSQL's server is not installed; on Debian: apt install postgresql");
    char *log = file_read_text(cluster->arena, inside(cluster, "log"), error);
    const char *cause = log ? strstr(log, "FATAL:") : NULL;
    if (log && !cause)
        cause = strstr(log, "error:");
    return error_set(error, ERROR_INTERNAL, "PostgreSQL did not start; see %s/log. %.*s",
                     cluster->folder, cause ? (int)strcspn(cause, "\n") : 0, cause ? cause : "");
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

/* Made under another name, so that an interrupted first run leaves no half of a cluster. */
static bool initialize(const struct cluster *cluster, struct error *error)
{
    const char *draft = inside(cluster, "data.new");
    nftw(draft, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    const char *arguments[] = {
        "initdb", "--username=lootd", "--encoding=UTF8", "--locale=C", "--auth=trust", draft, NULL};
    int status = -1;
    pid_t child = spawn(cluster, arguments);
    if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0)
        return explain_failure(cluster, status, error);
    return rename(draft, inside(cluster, "data")) == 0 ||
           file_failed(error, "write", cluster->folder);
}

/* The last line of postmaster.pid is the server's state, which is how pg_ctl waits too. */
static bool is_ready(const char *pid_path)
{
    struct arena scratch = {0};
    struct error none;
    const char *text = file_read_text(&scratch, pid_path, &none);
    bool has_word = text && strstr(text, "\nready");
    arena_free(&scratch);
    return has_word;
}

static bool launch(struct cluster *cluster, struct error *error)
{
    const char *arguments[] = {
        "postgres", "-D",   inside(cluster, "data"), "-k", inside(cluster, ""),
        "-p",       "5432", "--listen_addresses=",   NULL};
    const char *pid_path = inside(cluster, "data/postmaster.pid");
    int status = -1;
    pid_t child = spawn(cluster, arguments);
    while (child > 0 && waitpid(child, &status, WNOHANG) == 0) {
        if (is_ready(pid_path)) {
            cluster->server = child;
            return true;
        }
        usleep(POLL_MICROSECONDS);
    }
    return explain_failure(cluster, status, error);
}

/* A URL that other programs, such as psql, can use too. */
static const char *make_url(const struct cluster *cluster)
{
    char path[PATH_MAX];
    size_t longest = sizeof(struct sockaddr_un){0}.sun_path - sizeof "/" SOCKET_NAME;
    if (!realpath(cluster->folder, path) || strlen(path) > longest ||
        path[strspn(path, URL_LETTERS)])
        snprintf(path, sizeof path, "/proc/%d/fd/%d", getpid(), cluster->descriptor);
    return arena_format(cluster->arena, "postgresql://lootd@:5432/postgres?host=%s", path);
}

bool cluster_start(struct cluster *cluster, struct arena *arena, const char *folder,
                   struct error *error)
{
    *cluster = (struct cluster){.arena = arena, .folder = folder};
    if (!open_folder(cluster, error))
        return false;
    find_programs(cluster);
    cluster->url = make_url(cluster);
    return (file_exists(inside(cluster, "data")) || initialize(cluster, error)) &&
           launch(cluster, error);
}

void cluster_stop(struct cluster *cluster)
{
    if (cluster->server == 0)
        return;
    kill(cluster->server, SIGINT); /* a fast shutdown: no waiting for clients, and a checkpoint */
    while (waitpid(cluster->server, NULL, 0) < 0 && errno == EINTR)
        continue;
    cluster->server = 0;
}
