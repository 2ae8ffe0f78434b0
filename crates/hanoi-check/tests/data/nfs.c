/* For LD_PRELOAD: says of every folder that it is on NFS. */
#include <string.h>
#include <sys/vfs.h>

#define NFS_SUPER_MAGIC 0x6969

int statfs(const char *path, struct statfs *facts) {
    memset(facts, 0, sizeof *facts);
    facts->f_type = NFS_SUPER_MAGIC;
    return 0;
}
